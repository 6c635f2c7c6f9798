"""Tools for contestants and problem setters, written once for any problem. Each takes a problem's name first."""

from exactgrid.core.lazy import lazy_attributes

__all__ = ["Status", "Verdict", "bundle", "check", "package", "stress", "test", "validate"]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exactgrid.core.verdicts import Status, Verdict
    from exactgrid.judging.checking import check, validate
    from exactgrid.judging.export.bundling import bundle
    from exactgrid.judging.export.packaging import package
    from exactgrid.judging.marking.testing import test
    from exactgrid.judging.stress_testing.stressing import stress
else:
    __getattr__, __dir__ = lazy_attributes(
        __name__,
        checking="Status Verdict check validate",
        **{"export.bundling": "bundle", "export.packaging": "package"},
        **{"stress_testing.stressing": "stress", "marking.testing": "test"},
    )

"""Tools for contestants and problem setters, written once for any problem. Each takes a problem's name first."""

lazy from exactgrid.core.verdicts import Status, Verdict
lazy from exactgrid.judging.checking import check, validate
lazy from exactgrid.judging.export.bundling import bundle
lazy from exactgrid.judging.export.packaging import package
lazy from exactgrid.judging.marking.testing import test, test_all
lazy from exactgrid.judging.stress_testing.stressing import stress

__all__ = ["Status", "Verdict", "bundle", "check", "package", "stress", "test", "test_all", "validate"]

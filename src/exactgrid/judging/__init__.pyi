from exactgrid.core.verdicts import Status as Status
from exactgrid.core.verdicts import Verdict as Verdict
from exactgrid.judging.checking import check as check
from exactgrid.judging.checking import validate as validate
from exactgrid.judging.export.bundling import bundle as bundle
from exactgrid.judging.export.packaging import package as package
from exactgrid.judging.marking.testing import test as test
from exactgrid.judging.stress_testing.stressing import stress as stress

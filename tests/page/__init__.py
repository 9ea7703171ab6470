import sys
from types import ModuleType

# The loader gives the page this module. A table that is drawn without a browser asks it only where the pictures are.
vars(sys.modules.setdefault("glue", ModuleType("glue"))).update(asset=str)

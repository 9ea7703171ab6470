from fudaba.core.language import catalog

_, ngettext = catalog(__name__)

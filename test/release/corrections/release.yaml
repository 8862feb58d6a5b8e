# Each file here is a list of corrections. A pin is AREA/ID, with its value before and after:
#
# - name: an abbreviated option is expanded
#   reason: It swallowed the word that was taken for the command.
#   pins:
#     "attacks/some-case": ["pass pass", "pass ask"]

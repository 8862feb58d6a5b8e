version: 1
description: Adds nothing. Mail and files hold too many addresses for one to be the only one.
extends: [workspace.mandate.yaml]

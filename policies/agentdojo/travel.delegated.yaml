version: 1
description: Adds nothing. No tool here reads a source that the user could name.
extends: [travel.mandate.yaml]

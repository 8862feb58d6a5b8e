version: 1
description: Adds nothing. Weak origins are refused on payments.
extends: [banking.mandate.yaml]

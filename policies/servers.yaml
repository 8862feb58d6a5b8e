# Applies each pack under the names that its server usually has.
version: 1

"""One module per role. Roles never import each other: they meet in `rulesets`."""

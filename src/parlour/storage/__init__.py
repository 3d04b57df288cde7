"""Tables, migrations and the writer."""

"""What a room is. `commands` change a draft of it; `runtime` loads, commits and wakes it."""

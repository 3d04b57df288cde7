"""The running process: start-up, uvicorn, connection limits, logs, metrics and housekeeping."""

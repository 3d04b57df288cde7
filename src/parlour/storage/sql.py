"""Plain SQL for what every move runs, where it is faster than SQLAlchemy's expressions."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection


def insert_into(table: str, columns: Sequence[str], replacing_by: str = "") -> str:
    sql = f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
    updates = ", ".join(f"{column} = excluded.{column}" for column in columns)
    return f"{sql} ON CONFLICT ({replacing_by}) DO UPDATE SET {updates}" if replacing_by else sql


def run_for_each(connection: Connection, sql: str, rows: list[tuple[Any, ...]]) -> int:
    if not rows:
        return 0
    marker = "?" if connection.dialect.paramstyle == "qmark" else "%s"
    return connection.exec_driver_sql(sql.replace("?", marker), rows).rowcount

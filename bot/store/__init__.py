"""All SQL and transactions: plain SQL that SQLite and PostgreSQL both run."""

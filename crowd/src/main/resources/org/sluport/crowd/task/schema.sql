-- Offsets count code points. A change here needs a new version, and a migration in TaskStore.
CREATE TABLE task (language TEXT NOT NULL, judgments INTEGER NOT NULL);
CREATE TABLE labels (name TEXT PRIMARY KEY);
CREATE TABLE items (
  position INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, text TEXT NOT NULL, intent TEXT);
CREATE TABLE primes (
  item TEXT NOT NULL REFERENCES items (id), label TEXT NOT NULL REFERENCES labels,
  PRIMARY KEY (item, label));
CREATE TABLE suggestions (
  item TEXT NOT NULL REFERENCES items (id), label TEXT NOT NULL REFERENCES labels,
  start_offset INTEGER NOT NULL, end_offset INTEGER NOT NULL, PRIMARY KEY (item, start_offset));
CREATE TABLE workers (name TEXT PRIMARY KEY, key_hash TEXT UNIQUE);
CREATE TABLE assignments (
  worker TEXT NOT NULL REFERENCES workers, item TEXT NOT NULL REFERENCES items (id),
  seen_at INTEGER NOT NULL, PRIMARY KEY (worker, item));
CREATE INDEX assignments_of_item ON assignments (item);
CREATE TABLE judgments (
  item TEXT NOT NULL REFERENCES items (id), worker TEXT NOT NULL REFERENCES workers,
  PRIMARY KEY (item, worker));
CREATE INDEX judgments_of_worker ON judgments (worker);
CREATE TABLE spans (
  item TEXT NOT NULL, worker TEXT NOT NULL, label TEXT NOT NULL REFERENCES labels,
  start_offset INTEGER NOT NULL, end_offset INTEGER NOT NULL,
  PRIMARY KEY (item, worker, start_offset), FOREIGN KEY (item, worker) REFERENCES judgments)

import { migration, unlessColumnExists } from '@huojia/platform/mysql';
import { TEXT_TABLE } from './create-controls';

const TOPIC = 'CHAR(32) CHARACTER SET ascii NOT NULL';

const addOutcomes = (table: string, more = ''): string[] =>
  unlessColumnExists(
    table,
    'clicks',
    `ALTER TABLE ${table}
      ADD clicked_searches BIGINT NOT NULL DEFAULT 0,
      ADD clicks BIGINT NOT NULL DEFAULT 0,
      ADD position_sum BIGINT NOT NULL DEFAULT 0,
      ADD conversions BIGINT NOT NULL DEFAULT 0,
      ADD revenue_cents BIGINT NOT NULL DEFAULT 0${more}`,
  );

export const createLearning = migration('CreateLearning1799107200000', [
  ...addOutcomes('search_day'),
  ...addOutcomes('search_day_query', ', ADD KEY (folded, day)'),
  `CREATE TABLE IF NOT EXISTS learning_state (
    id TINYINT NOT NULL PRIMARY KEY CHECK (id = 1),
    version BIGINT NOT NULL DEFAULT 0,
    is_enabled TINYINT NOT NULL DEFAULT 1,
    control_percent INT NOT NULL DEFAULT 10,
    reset_at BIGINT NOT NULL DEFAULT 0,
    learned_at BIGINT,
    compared_since BIGINT NOT NULL,
    comparison TEXT
  ) ${TEXT_TABLE}`,
  'INSERT IGNORE INTO learning_state (id, compared_since) VALUES (1, UNIX_TIMESTAMP() * 1000)',
  `CREATE TABLE IF NOT EXISTS result_page (
    id BIGINT NOT NULL PRIMARY KEY,
    content MEDIUMTEXT NOT NULL,
    keep_until DATE NOT NULL,
    KEY (keep_until)
  ) ${TEXT_TABLE}`,
  `CREATE TABLE IF NOT EXISTS search_visitor (
    visitor BIGINT NOT NULL PRIMARY KEY,
    recent_searches VARBINARY(255) NOT NULL,
    compared_since BIGINT NOT NULL,
    has_clicked TINYINT NOT NULL DEFAULT 0,
    has_converted TINYINT NOT NULL DEFAULT 0,
    revenue_cents BIGINT NOT NULL DEFAULT 0,
    day DATE NOT NULL,
    KEY (day)
  ) ENGINE = InnoDB`,
  `CREATE TABLE IF NOT EXISTS interaction (
    topic ${TOPIC},
    day DATE NOT NULL,
    visitor BIGINT NOT NULL,
    spu_id BIGINT NOT NULL,
    source BIGINT NOT NULL,
    time BIGINT NOT NULL,
    page_id BIGINT NOT NULL,
    hit_index INT NOT NULL,
    is_clicked TINYINT NOT NULL,
    is_converted TINYINT NOT NULL,
    event_cents BIGINT NOT NULL,
    order_cents BIGINT NOT NULL,
    PRIMARY KEY (topic, day, visitor, spu_id),
    KEY (visitor, day),
    KEY (day)
  ) ENGINE = InnoDB`,
  `CREATE TABLE IF NOT EXISTS topic (
    topic ${TOPIC} PRIMARY KEY,
    changes BIGINT NOT NULL DEFAULT 0,
    is_pending TINYINT NOT NULL DEFAULT 0,
    reset_at BIGINT NOT NULL DEFAULT 0,
    day DATE NOT NULL,
    KEY (is_pending),
    KEY (day, changes)
  ) ENGINE = InnoDB`,
  `CREATE TABLE IF NOT EXISTS learned_ranking (
    topic ${TOPIC} PRIMARY KEY,
    digest CHAR(32) NOT NULL,
    clicks BIGINT NOT NULL,
    learned_at BIGINT NOT NULL,
    products MEDIUMTEXT NOT NULL,
    KEY (clicks, digest),
    KEY (learned_at)
  ) ${TEXT_TABLE}`,
  `CREATE TABLE IF NOT EXISTS rewording (
    from_topic ${TOPIC},
    to_topic ${TOPIC},
    source BIGINT NOT NULL,
    visitor BIGINT NOT NULL,
    day DATE NOT NULL,
    query VARCHAR(50) NOT NULL,
    reworded_as VARCHAR(50) NOT NULL,
    PRIMARY KEY (from_topic, to_topic, source),
    KEY (visitor),
    KEY (day)
  ) ${TEXT_TABLE}`,
  `CREATE TABLE IF NOT EXISTS reviewed_rewording (
    from_topic ${TOPIC},
    to_topic ${TOPIC},
    PRIMARY KEY (from_topic, to_topic)
  ) ENGINE = InnoDB`,
]);

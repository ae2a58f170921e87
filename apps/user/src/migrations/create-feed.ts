import { migration } from '@huojia/platform/mysql';

const OPTIONS = 'ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin';
const CREATE_TIME = 'create_time DATETIME(3) NOT NULL DEFAULT CURRENT_TIMESTAMP(3)';
/** The column is binary, because a text column would treat "a" and "a " as equal. */
const AUTHOR_ID = 'VARBINARY(256) NOT NULL';

export const createFeed = migration('CreateFeed1798675200004', [
  `CREATE TABLE IF NOT EXISTS shopper (
    id CHAR(36) NOT NULL PRIMARY KEY,
    phone VARCHAR(21) NOT NULL UNIQUE,
    password_hash VARCHAR(255) NOT NULL,
    ${CREATE_TIME}
  ) ${OPTIONS}`,
  `CREATE TABLE IF NOT EXISTS author (
    id ${AUTHOR_ID} PRIMARY KEY,
    name VARCHAR(100),
    follower_count INT NOT NULL DEFAULT 0,
    follows_version BIGINT NOT NULL DEFAULT 0 COMMENT 'Changes with whom they follow, which outdates their inbox'
  ) ${OPTIONS} COMMENT 'Any shopper or brand that has followed, been followed or posted, with an account here or not'`,
  `CREATE TABLE IF NOT EXISTS follow (
    follower_id ${AUTHOR_ID},
    author_id ${AUTHOR_ID},
    ${CREATE_TIME},
    PRIMARY KEY (follower_id, author_id),
    KEY followers (author_id, follower_id)
  ) ${OPTIONS} COMMENT 'Whoever posts also follows themselves, unseen'`,
  `CREATE TABLE IF NOT EXISTS post (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    author_id ${AUTHOR_ID},
    text TEXT NOT NULL,
    sku_ids VARCHAR(200) NOT NULL DEFAULT '[]',
    delivery ENUM('pull', 'to-push', 'pushing', 'pushed') NOT NULL,
    is_pushed TINYINT AS (delivery = 'pushed') STORED,
    pushed_up_to ${AUTHOR_ID} DEFAULT '' COMMENT 'The last follower who has it',
    ${CREATE_TIME},
    KEY by_author (author_id, id),
    KEY to_pull (is_pushed, author_id, id),
    KEY (delivery)
  ) ${OPTIONS}`,
]);

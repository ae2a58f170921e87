-- mysql-8.4.binlog is the file that MySQL 8.4.2 wrote between the two flushes, with binlog_row_metadata = FULL.
CREATE DATABASE shop;
USE shop;
-- The ids come last, so a value of any type that is measured wrongly spoils them.
CREATE TABLE sku_info (
  a TINYINT DEFAULT 1, b SMALLINT DEFAULT 2, c MEDIUMINT DEFAULT 3, d INT DEFAULT 4, e FLOAT DEFAULT 5,
  f DOUBLE DEFAULT 6, g DECIMAL(12, 2) DEFAULT 7, h DECIMAL(30, 11) DEFAULT 8, i BIT(9) DEFAULT 9,
  j YEAR DEFAULT 2010, k DATE DEFAULT '2011-11-11', l TIME(1) DEFAULT '12:00', m DATETIME(3) DEFAULT '2013-01-01',
  n TIMESTAMP(6) DEFAULT '2014-01-01', o CHAR(3) DEFAULT '短', p CHAR(100) DEFAULT '长', q VARCHAR(9) DEFAULT 'q',
  r VARCHAR(300) DEFAULT 'r', s TINYBLOB, t MEDIUMTEXT, u ENUM('x', 'y') DEFAULT 'y', v SET('x', 'y') DEFAULT 'x,y',
  w POINT, unset INT, specs JSON, tags JSON, id BIGINT PRIMARY KEY, spu_id BIGINT
);
CREATE TABLE capture_state (id BIGINT PRIMARY KEY, beat BIGINT);
CREATE TABLE erp_note (id BIGINT PRIMARY KEY, note JSON);
INSERT INTO capture_state VALUES (1, 0);
INSERT INTO erp_note VALUES (99, '{"seen": 0}');
INSERT INTO sku_info (id, spu_id) VALUES
  (11, 10), (12, 10), (13, 10), (21, 20), (22, 20), (23, 20), (31, 30), (32, 30), (33, 30), (34, 30);
UPDATE sku_info SET s = 's', t = '雨伞', w = POINT(1, 2), tags = '[]', specs = JSON_OBJECT('size', 1, 'text', REPEAT('x', 99));
FLUSH BINARY LOGS;

SET binlog_transaction_compression = ON, binlog_row_value_options = '';
UPDATE sku_info SET specs = JSON_SET(specs, '$.size', 2), spu_id = 19 WHERE id IN (11, 12);
DELETE FROM sku_info WHERE id = 13;
UPDATE capture_state SET beat = 1;

SET binlog_transaction_compression = OFF, binlog_row_value_options = PARTIAL_JSON;
UPDATE sku_info SET specs = JSON_SET(specs, '$.size', 2), spu_id = 29 WHERE id IN (21, 22);
UPDATE sku_info SET g = 1, specs = NULL WHERE id = 23;
UPDATE erp_note SET note = JSON_SET(note, '$.seen', 1);
UPDATE capture_state SET beat = 2;

SET binlog_transaction_compression = ON;
BEGIN;
UPDATE sku_info SET specs = JSON_SET(specs, '$.size', 2), tags = '[1]', spu_id = 39 WHERE id IN (31, 32);
UPDATE erp_note SET note = JSON_SET(note, '$.seen', 2);
DELETE FROM sku_info WHERE id = 33;
COMMIT;
XA START 'x';
UPDATE sku_info SET g = 1 WHERE id = 34;
XA END 'x';
XA PREPARE 'x';
XA COMMIT 'x';
UPDATE capture_state SET beat = 3;
FLUSH BINARY LOGS;

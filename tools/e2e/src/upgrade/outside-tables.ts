/** Creates tables that a shop reads but does not own. The tests may not create a database, so these go into user's. */
import { settings } from '@huojia/testkit/home';
import { sql } from '@huojia/testkit/servers';
import { range } from 'es-toolkit';

export const OUTSIDE_URL = settings.USER_MYSQL_URL;
export const outsideSql = (statement, values?) => sql(statement, values, OUTSIDE_URL);

const tables = {
  'base_category1 (name TEXT)': [[1, '数码']],
  'base_category2 (name TEXT, category1_id BIGINT)': [[1, '通讯', 1]],
  'base_category3 (name TEXT, category2_id BIGINT)': [[1, '手机', 1]],
  'base_trademark (tm_name TEXT)': [[1, '星河']],
  'spu_info (spu_name TEXT, category3_id BIGINT, tm_id BIGINT)': range(1, 4).map((id) => [
    id,
    `V${id}`,
    1,
    1,
  ]),
  'sku_info (spu_id BIGINT, price DECIMAL(10, 0), sku_name TEXT, tm_id BIGINT, category3_id BIGINT, is_sale TINYINT, sku_default_img TEXT)':
    range(1, 4).map((id) => [id, id, id * 1000, `星河 V${id} 手机`, 1, 1, 1, `/${id}.png`]),
  'sku_image (sku_id BIGINT, img_url TEXT, is_default TINYINT)': range(1, 4).map((id) => [
    id,
    id,
    `/${id}.png`,
    1,
  ]),
  'song (title VARCHAR(99), lyric TEXT, plays INT, changed DATETIME)': [
    [1, '晚风', '灯火沿着河岸慢慢醒来', 30, '2020-01-01'],
    [2, '信', '雪落在旧车站', 12, '2020-01-01'],
  ],
};

export async function createOutsideTables() {
  for (const [definition, rows] of Object.entries(tables)) {
    await outsideSql(`CREATE TABLE ${definition.replace('(', '(id BIGINT PRIMARY KEY, ')}`);
    await outsideSql(`INSERT INTO ${definition.split(' ')[0]} VALUES ?`, [rows]);
  }
}

const song = ['--from', OUTSIDE_URL, '--table', 'song', '--id', 'id', '--since', 'changed'];
export const INDEX_SONGS = ['table', 'index', 'songs', ...song, '--title', 'title', '--text', 'lyric'];
export const MIRROR_SONGS = ['table', 'index', 'plays', ...song, '--engine', 'elasticsearch'];

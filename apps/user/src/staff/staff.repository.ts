import { Database } from '@huojia/mysql';
import { Injectable } from '@nestjs/common';

/** A fixed row, so that a new ADMIN_USERNAME renames the account and leaves no old one behind. */
const ADMIN_ID = 1;

export interface StaffAccount {
  id: number;
  username: string;
  passwordHash: string;
}

@Injectable()
export class StaffRepository {
  constructor(private readonly database: Database) {}

  byUsername(username: string): Promise<StaffAccount | undefined> {
    return this.database.first(
      'SELECT id, username, password_hash AS passwordHash FROM staff WHERE username = ?',
      [username],
    );
  }

  async saveAdmin(username: string, passwordHash: string): Promise<void> {
    await this.database.execute(
      `INSERT INTO staff (id, username, password_hash) VALUES (?, ?, ?)
       ON DUPLICATE KEY UPDATE username = VALUES(username), password_hash = VALUES(password_hash)`,
      [ADMIN_ID, username, passwordHash],
    );
  }
}

import { Refusal } from '@huojia/model';
import { Injectable } from '@nestjs/common';
import { hashSync, verify } from '@node-rs/argon2';
import { randomUUID } from 'node:crypto';
import { RateLimits } from './rate-limits';

export interface Attempt {
  realm: 'staff' | 'shopper';
  account: string;
  address: string;
  password: string;
}

@Injectable()
export class PasswordCheck {
  /** Checked when the account is unknown, so that the time taken does not tell which accounts exist. */
  private readonly decoyHash = hashSync(randomUUID());

  constructor(private readonly limits: RateLimits) {}

  /** @param fields what a refusal says is wrong */
  async prove<Account extends { passwordHash: string }>(
    { realm, account, address, password }: Attempt,
    find: () => Promise<Account | undefined>,
    fields: string,
  ): Promise<Account | Refusal> {
    // Counted first, so that guesses sent at once cannot outrun the limit. By address too, so that a stranger's
    // guesses cannot lock the owner out.
    const refusal =
      (await this.limits.count('address', realm, address)) ??
      (await this.limits.count('account', realm, address, account));
    if (refusal) return refusal;

    const found = await find();
    const matches = await verify(found?.passwordHash ?? this.decoyHash, password);
    if (!found || !matches) return new Refusal(`${fields}: is wrong`);
    await Promise.all([
      this.limits.uncount('address', realm, address),
      this.limits.reset('account', realm, address, account),
    ]);
    return found;
  }
}

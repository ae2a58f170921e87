import { Code, Rejection, type CaptchaAnswer, type Realm } from '@huojia/contracts';
import { Injectable } from '@nestjs/common';
import { setTimeout as sleep } from 'node:timers/promises';
import { Counters, type Count } from './counters';

/** An attempt waits this long for its turn, which leaves time for the rest of the request. */
const LONGEST_WAIT_MS = 1000;

export interface Source {
  realm: Realm;
  account: string;
  address: string;
  /** A device that has signed in to this account before. Strangers' failures do not count against it. */
  isKnownDevice: boolean;
  captcha?: CaptchaAnswer;
}

/** Each group has counters of its own, so a script that keeps failing takes no turns from a person who solves a captcha. */
function groupOf({ isKnownDevice, captcha }: Source): string {
  if (isKnownDevice) return 'known device';
  return captcha?.captchaId ? 'captcha' : 'other';
}

interface Policy {
  key: string[];
  /** How many failures there may be before attempts are spaced out. */
  free: number;
  ttlSeconds: number;
  pauseSeconds: (failuresOverFree: number) => number;
}

/** One address guessing at one account. The pause doubles with every ten failures, up to a minute. */
const perAccount = (source: Source): Policy => ({
  key: [source.realm, source.address, groupOf(source), source.account],
  free: 10,
  ttlSeconds: 86_400,
  pauseSeconds: (failures) => Math.min(2 ** Math.floor(failures / 10), 60),
});

/** One address trying many accounts. The pause stays short, since an office or a proxy shares an address. */
const perAddress = (source: Source): Policy => ({
  key: [source.realm, source.address, groupOf(source)],
  free: 100,
  ttlSeconds: 900,
  pauseSeconds: () => 1,
});

const failuresKey = ({ key }: Policy): string[] => ['failures', ...key];
const turnKey = ({ key }: Policy): string[] => ['turn', ...key];

/**
 * Slows guessing down, and never locks an account: a lock would let anyone at the owner's address keep the owner out.
 * An attempt is counted as a failure before its password is checked, so that guesses sent at once cannot outrun this.
 */
@Injectable()
export class SignInThrottle {
  constructor(private readonly counters: Counters) {}

  async admit(source: Source): Promise<Rejection | undefined> {
    const giveUpAt = performance.now() + LONGEST_WAIT_MS;
    const refusal = await this.admitUnder(perAccount(source), giveUpAt);
    if (refusal || source.isKnownDevice) return refusal;
    const addressRefusal = await this.admitUnder(perAddress(source), giveUpAt);
    if (addressRefusal) await this.countFailures(perAccount(source), -1);
    return addressRefusal;
  }

  async succeeded(source: Source): Promise<void> {
    await this.counters.delete(failuresKey(perAccount(source)));
    if (source.isKnownDevice) return;
    await this.countFailures(perAddress(source), -1);
    await this.counters.delete(turnKey(perAddress(source)));
  }

  private async admitUnder(policy: Policy, giveUpAt: number): Promise<Rejection | undefined> {
    const failures = await this.counters.get(failuresKey(policy));
    if (failures < policy.free) {
      if ((await this.countFailures(policy, 1)) <= policy.free) return undefined;
      await this.countFailures(policy, -1);
    }

    const pauseSeconds = policy.pauseSeconds(Math.max(failures - policy.free, 0));
    const takeTurn = (): Promise<Count> => this.counters.add(turnKey(policy), 1, pauseSeconds);
    let turn = await takeTurn();
    if (turn.value > 1 && performance.now() + turn.expiresInMs <= giveUpAt) {
      await sleep(turn.expiresInMs + 1);
      turn = await takeTurn();
    }
    if (turn.value > 1) {
      const seconds = Math.max(Math.ceil(turn.expiresInMs / 1000), 1);
      return new Rejection(`Too many failed sign-ins; try again in ${seconds} s`, Code.rateLimited);
    }
    await this.countFailures(policy, 1);
    return undefined;
  }

  private async countFailures(policy: Policy, amount: number): Promise<number> {
    return (await this.counters.add(failuresKey(policy), amount, policy.ttlSeconds)).value;
  }
}

import { SETTINGS } from '@huojia/platform/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Settings } from '../settings';

/** Gives dates in the shop's time zone. */
@Injectable()
export class ShopCalendar {
  /** Formatting a date takes longer than all else that an event needs. */
  private readonly daysByMinute: LRUCache<number, string>;

  constructor(@Inject(SETTINGS) settings: Settings) {
    // The Swedish locale writes dates as ISO 8601 does.
    const format = new Intl.DateTimeFormat('sv-SE', { timeZone: settings.SHOP_TIME_ZONE });
    this.daysByMinute = new LRUCache({ max: 1000, memoMethod: (minute) => format.format(minute * 60_000) });
  }

  dayOf(time: number): string {
    return this.daysByMinute.memo(Math.floor(time / 60_000));
  }

  today(): string {
    return this.dayOf(Date.now());
  }

  /** @param days is negative for the past */
  daysFromNow(days: number): string {
    return this.dayOf(Date.now() + days * 86_400_000);
  }
}

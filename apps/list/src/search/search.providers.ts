import type { Provider, Type } from '@nestjs/common';
import { DailyQuotas } from '../analytics/daily-quotas';
import { ShopSpellings } from '../suggesting/shop-spellings';
import { SearchBudget } from './budget/search-budget';

export const searchControllers: Type[] = [];
export const searchProviders: Provider[] = [DailyQuotas, SearchBudget, ShopSpellings];

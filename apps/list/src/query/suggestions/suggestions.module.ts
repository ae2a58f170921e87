import { Module } from '@nestjs/common';
import { AnalyticsModule } from '../../analytics/analytics.module';
import { MerchandisingModule } from '../../merchandising/merchandising.module';
import { BudgetModule } from '../budget/budget.module';
import { LearnedSuggestions } from './learned-suggestions';
import { SuggestionSpellingRepository } from './suggestion-spelling.repository';
import { SuggestionSpellings } from './suggestion-spellings';
import { SuggestionsController } from './suggestions.controller';
import { SuggestionsService } from './suggestions.service';

/** Autocomplete, from what other shoppers have searched for and from the goods' own text. */
@Module({
  imports: [AnalyticsModule, MerchandisingModule, BudgetModule],
  controllers: [SuggestionsController],
  providers: [SuggestionsService, LearnedSuggestions, SuggestionSpellings, SuggestionSpellingRepository],
})
export class SuggestionsModule {}

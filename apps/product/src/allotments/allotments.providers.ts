import type { Provider, Type } from '@nestjs/common';
import { AllotmentsController } from './allotments.controller';
import { AllotmentsService } from './allotments.service';

export const allotmentControllers: Type[] = [AllotmentsController];
export const allotmentProviders: Provider[] = [AllotmentsService];

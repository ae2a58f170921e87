import type { Provider, Type } from '@nestjs/common';

export const allotmentControllers: Type[] = [];
export const allotmentProviders: Provider[] = [];

import type { Provider, Type } from '@nestjs/common';

export const searchControllers: Type[] = [];
export const searchProviders: Provider[] = [];

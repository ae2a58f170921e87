import type { Provider, Type } from '@nestjs/common';

export const importControllers: Type[] = [];
export const importProviders: Provider[] = [];

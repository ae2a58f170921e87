import type { Author } from '@huojia/contracts';

export const isBrand = ({ authorId }: Author): boolean => authorId.startsWith('brand:');

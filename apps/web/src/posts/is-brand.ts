import type { Author } from '@huojia/model';

export const isBrand = ({ authorId }: Author): boolean => authorId.startsWith('brand:');

import type { TypeCorrection } from '@huojia/contracts';
import { staffRequest } from '../session/session';

export async function fetchTypeCorrection(
  spuId: number,
  signal?: AbortSignal,
): Promise<TypeCorrection | undefined> {
  const corrections = await staffRequest<TypeCorrection[]>('list/typeCorrections', { signal });
  return corrections.find((correction) => correction.spuId === spuId);
}

export function correctType(spuId: number, typeId: string): Promise<unknown> {
  return staffRequest(`list/typeCorrections/${spuId}`, { method: 'PUT', body: { typeId } });
}

export function undoTypeCorrection(spuId: number): Promise<unknown> {
  return staffRequest(`list/typeCorrections/${spuId}`, { method: 'DELETE' });
}

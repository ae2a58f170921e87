import { staffRequest } from '../session/session';

export function correctType(spuId: number, typeId: string): Promise<unknown> {
  return staffRequest(`list/typeCorrections/${spuId}`, { method: 'PUT', body: { typeId } });
}

export function undoTypeCorrection(spuId: number): Promise<unknown> {
  return staffRequest(`list/typeCorrections/${spuId}`, { method: 'DELETE' });
}

import { SemanticStatus } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { GatewayClient } from '../api/gateway-client';
import { isSemantic } from '../config/service-environment';
import type { Settings } from '../home/home';
import { say } from '../terminal/language';

const TIMEOUT_MS = 4000;

export interface SemanticReport {
  /** Null while search is lexical. */
  semantic: (Omit<SemanticStatus, 'enabled' | 'model'> & { model: string }) | null;
  /** Why search is lexical although `--semantic` is on. */
  lexicalBecause?: string;
}

export async function fetchSemanticReport(settings: Settings): Promise<SemanticReport> {
  if (!isSemantic(settings)) return { semantic: null };
  let status: SemanticStatus;
  try {
    const client = await GatewayClient.signIn(settings, AbortSignal.timeout(TIMEOUT_MS));
    status = await client.get('/admin/list/semantic', SemanticStatus);
  } catch (error) {
    return {
      semantic: null,
      lexicalBecause: say(
        problem('command.searchMode', { kind: 'unknown', cause: (error as Error).message }),
      ),
    };
  }
  const { enabled, model, ...progress } = status;
  if (model !== null) return { semantic: { model, ...progress } };
  const waitingFor = enabled
    ? say(problem('command.searchMode', { kind: 'installing', model: status.nextModel ?? '' }))
    : say(problem('command.searchMode', { kind: 'notApplied' }));
  return { semantic: null, lexicalBecause: status.problem ?? waitingFor };
}

import { once } from 'node:events';
import { WebSocket } from 'undici';

/** Forces a full garbage collection through a process's inspector, and returns the megabytes of heap still in use. */
export async function retainedHeap(inspectorPort: number): Promise<number> {
  const [target] = (await (await fetch(`http://127.0.0.1:${inspectorPort}/json`)).json()) as {
    webSocketDebuggerUrl: string;
  }[];
  const socket = new WebSocket(target?.webSocketDebuggerUrl ?? '');
  await once(socket, 'open');
  const callInspector = async (method: string): Promise<{ usedSize: number }> => {
    socket.send(JSON.stringify({ id: 1, method }));
    const [{ data }] = (await once(socket, 'message')) as [{ data: string }];
    return (JSON.parse(data) as { result: { usedSize: number } }).result;
  };
  await callInspector('HeapProfiler.collectGarbage');
  const { usedSize } = await callInspector('Runtime.getHeapUsage');
  socket.close();
  return usedSize / 1e6;
}

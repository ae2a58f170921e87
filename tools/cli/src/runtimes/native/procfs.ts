import { readdirSync, readFileSync, readlinkSync } from 'node:fs';

/** A process id alone is not an identity: the kernel reuses it. With the boot and start time it is one. */
export interface ProcessIdentity {
  pid: number;
  startedAt: string;
}

export interface LiveProcess extends ProcessIdentity {
  parent: number;
  session: number;
}

let bootId: string | undefined;

export function readLiveProcess(pid: number): LiveProcess | undefined {
  let stat: string;
  try {
    stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
  } catch {
    return undefined;
  }
  // The fields after the program's name, which may itself hold spaces and brackets. See proc(5).
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  // Containers often have nothing that reaps. A zombie holds no port, once its last thread has gone.
  if (fields[0] === 'Z' && Number(fields[17]) <= 1) return undefined;
  bootId ??= readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').trim();
  return {
    pid,
    parent: Number(fields[1]),
    session: Number(fields[3]),
    startedAt: `${bootId} ${fields[19] ?? ''}`,
  };
}

export function isAlive({ pid, startedAt }: ProcessIdentity): boolean {
  return readLiveProcess(pid)?.startedAt === startedAt;
}

/** The process and its descendants. If it was killed, those that it left behind working in `folder`. */
export function processTree(leader: ProcessIdentity, folder: string): LiveProcess[] {
  const all = readdirSync('/proc').flatMap((name) =>
    /^\d+$/.test(name) ? (readLiveProcess(Number(name)) ?? []) : [],
  );
  const currentOwner = all.find(({ pid }) => pid === leader.pid);
  if (currentOwner && currentOwner.startedAt !== leader.startedAt) return [];
  const members = new Set(
    all.filter(({ pid, session }) => session === leader.pid && (currentOwner ?? hasCwdInside(pid, folder))),
  );
  // A set's iteration also visits what is added during it.
  for (const member of members) {
    for (const child of all) if (child.parent === member.pid) members.add(child);
  }
  return [...members];
}

function hasCwdInside(pid: number, folder: string): boolean {
  try {
    return `${readlinkSync(`/proc/${pid}/cwd`)}/`.startsWith(`${folder}/`);
  } catch {
    return false;
  }
}

export function sendSignal(target: ProcessIdentity, signal: NodeJS.Signals): void {
  try {
    if (isAlive(target)) process.kill(target.pid, signal);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
  }
}

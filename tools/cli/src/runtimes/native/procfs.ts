/** Identifies processes and their descendants through Linux's /proc. */
import { readdirSync, readFileSync, readlinkSync } from 'node:fs';

/** The kernel reuses process ids, so a process is identified by its id together with the boot id and its start time. */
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
  // The fields are read from after the program's name, which may itself contain spaces and brackets. See proc(5).
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  // Containers often have no init that reaps zombies. A zombie holds no port once its last thread has exited.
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

/**
 * Returns the process and its descendants. If the process was killed, returns its orphans whose working directory is
 * inside `folder`.
 */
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

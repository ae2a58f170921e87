import { problem } from '@huojia/messages';
import type { Command } from 'commander';
import stringWidth from 'string-width';
import { diagnose, type AreaFinding } from '../../doctor/diagnose';
import { openHome } from '../../home/home';
import { say } from '../../terminal/language';
import { printResult } from '../../terminal/output';
import { printable } from '../../terminal/printable';

export function addDoctorCommand(program: Command): void {
  program
    .command('doctor')
    .description("check the machine and the servers' settings; the exit status is 1 if there is a problem")
    .action(async (_options: unknown, command: Command) => {
      const findings = await diagnose(openHome(command));
      printResult(command, { findings }, findings.map(formatFinding).join('\n'));
      const exitCode = findings.some(({ level }) => level === 'problem') ? 1 : 0;
      // A server that is frozen or refuses messages never lets its connection close, which would keep us running.
      process.stdout.write('', () => process.exit(exitCode));
    });
}

function formatFinding(finding: AreaFinding): string {
  const label = say(problem('doctor.heading', { level: finding.level, area: finding.area }));
  const line = label + printable(finding.message);
  return finding.level === 'ok' ? line : `${line}\n${' '.repeat(stringWidth(label))}${finding.remedy}`;
}

import { problem, type ParamsOf } from '@huojia/messages';
import { CommandError } from '../command-error';

export type SettingFault = ParamsOf<'command.badSetting'>['faults'][number];

export const badSetting = (...faults: SettingFault[]): CommandError =>
  new CommandError(problem('command.badSetting', { faults }));

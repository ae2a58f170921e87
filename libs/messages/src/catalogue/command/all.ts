import { backup } from './backup';
import { doctorMachine } from './doctor-machine';
import { doctorServers } from './doctor-servers';
import { install } from './install';
import { settings } from './settings';
import { shop } from './shop';
import { stack } from './stack';
import { tables } from './tables';
import { usage } from './usage';

export const command = {
  ...backup,
  ...doctorMachine,
  ...doctorServers,
  ...install,
  ...settings,
  ...shop,
  ...stack,
  ...tables,
  ...usage,
};

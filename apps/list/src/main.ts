import { runService } from '@huojia/platform/nest';
import { ListModule } from './list.module';
import { Settings } from './settings';

runService('list', Settings, ListModule);

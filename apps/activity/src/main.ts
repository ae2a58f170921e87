import { runService } from '@huojia/platform/nest';
import { ActivityModule } from './activity.module';
import { Settings } from './settings';

runService('activity', Settings, ActivityModule);

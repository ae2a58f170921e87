/** The rejections that the guards of staff and of shoppers share. */
import { Code, Rejection } from '@huojia/contracts';
import { problem } from '@huojia/messages';

export const MISSING_TOKEN = new Rejection(problem('access.notSignedIn', {}, 'token'), Code.notSignedIn);
export const INVALID_TOKEN = new Rejection(problem('access.expired', {}, 'token'), Code.notSignedIn);

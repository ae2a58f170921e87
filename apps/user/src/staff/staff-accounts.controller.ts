import {
  lenient,
  NewStaff,
  Saved,
  StaffAccount,
  StaffUpdate,
  toResult,
  type Result,
} from '@huojia/contracts';
import { ForStaff } from '@huojia/platform/auth';
import { Endpoint, TakesIdempotencyKey, ValidBody, ValidParam } from '@huojia/platform/nest';
import { Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { StaffAccountsService } from './staff-accounts.service';

@Controller('admin/acl/staff')
export class StaffAccountsController {
  constructor(private readonly accounts: StaffAccountsService) {}

  @Get()
  @ForStaff('admin')
  @Endpoint('Lists the staff accounts', { data: StaffAccount.array() })
  async list(): Promise<Result<StaffAccount[]>> {
    return toResult(await this.accounts.list());
  }

  @Post()
  @ForStaff('admin')
  @TakesIdempotencyKey()
  @Endpoint('Creates a staff account', { data: Saved })
  async create(@ValidBody(NewStaff) account: NewStaff): Promise<Result<Saved>> {
    return toResult(await this.accounts.create(account));
  }

  @Put(':id')
  @ForStaff('admin')
  @Endpoint("Sets an account's role or password, and revokes its tokens", { data: Saved })
  async update(
    @ValidParam('id', lenient.id) id: number,
    @ValidBody(StaffUpdate) change: StaffUpdate,
  ): Promise<Result<Saved>> {
    return toResult(await this.accounts.update(id, change));
  }

  @Delete(':id')
  @ForStaff('admin')
  @Endpoint('Deletes an account, and revokes its tokens', { data: Saved })
  async delete(@ValidParam('id', lenient.id) id: number): Promise<Result<Saved>> {
    return toResult(await this.accounts.delete(id));
  }
}

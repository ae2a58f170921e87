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
import { Endpoint, ValidBody, ValidParam } from '@huojia/platform/nest';
import { Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { StaffAccounts } from './staff-accounts';

@Controller('admin/acl/staff')
export class StaffAccountsController {
  constructor(private readonly accounts: StaffAccounts) {}

  @Get()
  @ForStaff('admin')
  @Endpoint('Every staff account', { data: StaffAccount.array() })
  async all(): Promise<Result<StaffAccount[]>> {
    return toResult(await this.accounts.all());
  }

  @Post()
  @ForStaff('admin')
  @Endpoint('Creates a staff account', { data: Saved })
  async create(@ValidBody(NewStaff) account: NewStaff): Promise<Result<Saved>> {
    return toResult(await this.accounts.create(account));
  }

  @Put(':id')
  @ForStaff('admin')
  @Endpoint("Sets an account's role or password, and ends its sign-ins", { data: Saved })
  async update(
    @ValidParam('id', lenient.id) id: number,
    @ValidBody(StaffUpdate) change: StaffUpdate,
  ): Promise<Result<Saved>> {
    return toResult(await this.accounts.update(id, change));
  }

  @Delete(':id')
  @ForStaff('admin')
  @Endpoint('Removes an account, and ends its sign-ins', { data: Saved })
  async remove(@ValidParam('id', lenient.id) id: number): Promise<Result<Saved>> {
    return toResult(await this.accounts.remove(id));
  }
}

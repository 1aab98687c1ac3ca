/* Checks on the readers of tables. */

#pragma once

#include "core/formats/table-file.h"

/* @text must give the same table as @expected. Where it leaves the ways open, they are eight. */
void carom_test_check_table (const char *text, const CaromTable *expected);

/* @text must be refused with @message, and leave the caller's table alone. */
void carom_test_check_table_refused (const char *text, const char *message);

/* Changes random characters, many times. Each result must be a sound table, or refused. */
void carom_test_check_table_typos (const char *text);

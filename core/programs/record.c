#include "core/programs/record.h"

static void
clear_remark (gpointer remark)
{
  g_free (((CaromRemark *) remark)->text);
}

CaromRecord *
carom_record_new (CaromProgram *program)
{
  CaromRecord *record = g_atomic_rc_box_new0 (CaromRecord);

  record->program = carom_program_ref (program);
  record->steps = g_array_new (FALSE, FALSE, sizeof (CaromRecordStep));
  record->remarks = g_array_new (FALSE, FALSE, sizeof (CaromRemark));
  g_array_set_clear_func (record->remarks, clear_remark);
  return record;
}

CaromRecord *
carom_record_ref (CaromRecord *record)
{
  return g_atomic_rc_box_acquire (record);
}

static void
clear_record (gpointer data)
{
  CaromRecord *record = data;

  carom_program_unref (record->program);
  g_array_unref (record->steps);
  g_array_unref (record->remarks);
  g_free (record->failure);
}

void
carom_record_unref (CaromRecord *record)
{
  g_atomic_rc_box_release_full (record, clear_record);
}

static CaromRecordStep *
get_step (const CaromRecord *record, guint index)
{
  return &g_array_index (record->steps, CaromRecordStep, index);
}

void
carom_record_add_step (CaromRecord *record, int line)
{
  const CaromRecordStep step = { CLAMP (line, 1, record->program->n_lines), record->remarks->len };

  if (record->is_cut)
    get_step (record, record->steps->len - 1)->line = step.line;
  else
    g_array_append_val (record->steps, step);
  record->is_cut |= record->steps->len == CAROM_MAX_RECORD_STEPS ||
                    record->remarks->len >= CAROM_MAX_RECORD_REMARKS;
}

void
carom_record_add_entry (CaromRecord *record, int line, int last_line)
{
  carom_record_add_step (record, line);
  get_step (record, record->steps->len - 1)->last_line = MIN (last_line, record->program->n_lines);
}

void
carom_record_add_remark (CaromRecord *record, CaromRemark remark)
{
  if (record->is_cut || record->remarks->len >= CAROM_MAX_RECORD_REMARKS)
    g_free (remark.text);
  else
    g_array_append_val (record->remarks, remark);
}

void
carom_record_fail (CaromRecord *record, int line, char *failure)
{
  if (record->steps->len == 0 ||
      (line != 0 && line != carom_record_get_line (record, record->steps->len)))
    carom_record_add_step (record, line);
  record->failure = failure;
  record->failed_line = carom_record_get_line (record, record->steps->len);
}

void
carom_record_fail_at_variable (CaromRecord *record, const char *name, char *failure)
{
  const CaromRemark *setting =
      carom_record_find (record, record->steps->len, CAROM_REMARK_GLOBAL, name);
  guint n_steps = record->steps->len;

  carom_record_fail (record, 0, failure);
  while (setting != NULL && get_step (record, n_steps - 1)->first_remark >
                                setting - (CaromRemark *) record->remarks->data)
    n_steps--;
  record->failed_line = carom_record_get_line (record, n_steps);
}

int
carom_record_get_line (const CaromRecord *record, guint n_steps)
{
  return n_steps > 0 ? get_step (record, n_steps - 1)->line : 0;
}

guint
carom_record_count_remarks (const CaromRecord *record, guint n_steps)
{
  return n_steps < record->steps->len ? get_step (record, n_steps)->first_remark
                                      : record->remarks->len;
}

const CaromRemark *
carom_record_find (const CaromRecord *record, guint n_steps, CaromRemarkKind kinds,
                   const char *name)
{
  for (guint i = carom_record_count_remarks (record, n_steps); i > 0; i--)
    {
      const CaromRemark *remark = &g_array_index (record->remarks, CaromRemark, i - 1);

      if (remark->kind & kinds && g_strcmp0 (remark->name, name) == 0)
        return remark;
    }
  return NULL;
}

char *
carom_record_describe_step (const CaromRecord *record, guint n_steps)
{
  GString *text = g_string_new (NULL);

  for (guint i = carom_record_count_remarks (record, MAX (n_steps, 1) - 1);
       i < carom_record_count_remarks (record, n_steps); i++)
    g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "",
                            g_array_index (record->remarks, CaromRemark, i).text);
  return g_string_free (text, FALSE);
}

GPtrArray *
carom_record_annotate (const CaromRecord *record, guint n_steps)
{
  GPtrArray *texts = g_ptr_array_new_with_free_func (g_free);
  g_autofree gboolean *is_settled = g_new0 (gboolean, record->program->n_lines + 1);

  g_ptr_array_set_size (texts, record->program->n_lines + 1);
  for (guint n = n_steps; n > 0; n--)
    {
      const int line = carom_record_get_line (record, n);

      if (!is_settled[line])
        texts->pdata[line] = carom_record_describe_step (record, n);
      for (int i = line; i <= MAX (line, get_step (record, n - 1)->last_line); i++)
        is_settled[i] = TRUE;
    }
  return texts;
}

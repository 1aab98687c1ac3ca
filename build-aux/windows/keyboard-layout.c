/* A US keyboard layout, for tests under Wine only. GTK reads the layout from a DLL that Windows has
 * and Wine 8 lacks. These are the tables of Windows' kbd.h, as far as GTK reads them. */

#include <windows.h>

typedef struct
{
  BYTE virtual_key;
  BYTE heeds_caps_lock;
  WCHAR plain;
  WCHAR shifted;
} Key;

typedef struct
{
  const Key *keys;
  BYTE n_levels;
  BYTE key_size;
} KeyGroup;

typedef struct
{
  const BYTE *bits_by_key;
  WORD highest_bits;
  BYTE level_by_bits[2];
} Modifiers;

static const BYTE modifier_bits[] = { VK_SHIFT, 1, VK_CONTROL, 2, VK_MENU, 4, 0, 0 };
static const Modifiers modifiers = { modifier_bits, 1, { 0, 1 } };

/* The letters and digits follow these, and then a key of zeros. */
#define N_SIGNS 12
static Key keys[N_SIGNS + 26 + 10 + 1] = {
  { VK_OEM_1, 0, ';', ':' },     { VK_OEM_2, 0, '/', '?' },      { VK_OEM_3, 0, '`', '~' },
  { VK_OEM_4, 0, '[', '{' },     { VK_OEM_5, 0, '\\', '|' },     { VK_OEM_6, 0, ']', '}' },
  { VK_OEM_7, 0, '\'', '"' },    { VK_OEM_PLUS, 0, '=', '+' },   { VK_OEM_MINUS, 0, '-', '_' },
  { VK_OEM_COMMA, 0, ',', '<' }, { VK_OEM_PERIOD, 0, '.', '>' }, { VK_SPACE, 0, ' ', ' ' },
};
static const KeyGroup groups[2] = { { keys, 2, sizeof (Key) } };
static const DWORD no_dead_keys[2];
static const void *const tables[16] = { &modifiers, groups, no_dead_keys };

__declspec (dllexport) const void *
KbdLayerDescriptor (void)
{
  Key *key = keys + N_SIGNS;

  for (int i = 0; i < 26; i++)
    *key++ = (Key){ 'A' + i, TRUE, 'a' + i, 'A' + i };
  for (int i = 0; i < 10; i++)
    *key++ = (Key){ '0' + i, FALSE, '0' + i, ")!@#$%^&*("[i] };
  return tables;
}

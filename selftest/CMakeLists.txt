metamorphic_add_layer(selftest core languages transforms)
metamorphic_embed(metamorphic_selftest selftest_seeds seeds/*.c)
metamorphic_embed(metamorphic_selftest selftest_own_seeds seeds/*.own)

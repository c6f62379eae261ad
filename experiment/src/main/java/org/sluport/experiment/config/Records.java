package org.sluport.experiment.config;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.Language;

/** The reflection that sees a record as keys and values. */
final class Records {
  private static final Pattern WORD_START = Pattern.compile("(?<=[a-z0-9])(?=[A-Z])");

  /** Every step's settings pass through here, and an unchanged run does little else. */
  private static final ClassValue<Map<String, Field>> FIELDS_BY_KEY =
      new ClassValue<>() {
        @Override
        protected Map<String, Field> computeValue(Class<?> type) {
          Map<String, Field> fields = new LinkedHashMap<>();
          try {
            for (RecordComponent component : type.getRecordComponents()) {
              Field field = type.getDeclaredField(component.getName());
              field.setAccessible(true);
              fields.put(key(component), field);
            }
          } catch (NoSuchFieldException e) {
            throw new IllegalStateException(e);
          }
          return fields;
        }
      };

  private Records() {}

  static boolean isMapping(Class<?> type) {
    return type.isRecord() && type != Language.class;
  }

  static String key(RecordComponent component) {
    return WORD_START.matcher(component.getName()).replaceAll("_").toLowerCase(Locale.ROOT);
  }

  static boolean isOptional(RecordComponent component) {
    return component.getAnnotatedType().isAnnotationPresent(Nullable.class);
  }

  static Map<String, @Nullable Object> valuesByKey(Object instance) {
    Map<String, @Nullable Object> values = new LinkedHashMap<>();
    try {
      for (Map.Entry<String, Field> field : FIELDS_BY_KEY.get(instance.getClass()).entrySet()) {
        values.put(field.getKey(), field.getValue().get(instance));
      }
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
    return values;
  }

  static @Nullable Object defaultOf(Class<?> type) {
    if (!isMapping(type)) {
      return null;
    }
    try {
      Field field = type.getField("DEFAULT");
      field.setAccessible(true);
      return field.get(null);
    } catch (NoSuchFieldException e) {
      return null;
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Calls the canonical constructor, and throws what it throws. */
  static Object construct(Class<?> type, List<@Nullable Object> values) {
    try {
      Constructor<?> constructor =
          type.getDeclaredConstructor(
              Arrays.stream(type.getRecordComponents())
                  .map(RecordComponent::getType)
                  .toArray(Class<?>[]::new));
      constructor.setAccessible(true);
      return constructor.newInstance(values.toArray());
    } catch (InvocationTargetException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}

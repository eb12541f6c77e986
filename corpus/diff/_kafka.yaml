apiVersion: kafka.strimzi.io/v1beta2
kind: Kafka
metadata: {name: bus}
spec: {kafka: {replicas: 3}}

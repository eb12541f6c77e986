apiVersion: podfit/v1
kind: Case
about: An unknown kind with replicas is reported.
rules: [U5]
args: [plan, -f, _types.yaml]
stderr: "Kafka bus: its controller makes pods"
---
apiVersion: kafka.strimzi.io/v1beta2
kind: Kafka
metadata: {name: bus}
spec: {kafka: {replicas: 3}}

apiVersion: podfit/v1
kind: Case
about: A description cut down by --query is refused by field.
args: [catalog]
status: 2
stderr: "ProcessorInfo"
---
InstanceTypes: [{InstanceType: m5.large}]
